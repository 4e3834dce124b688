#!/usr/bin/env bash
# package.sh BUILD ENVIRONMENT: writes a relocatable tarball and a .deb to BUILD/dist. `./run package` calls this.
set -euo pipefail
umask 022
here=$(dirname "${BASH_SOURCE[0]}")
build=$1
env=$2
version=$("$build/bin/ramify" --version | cut -d ' ' -f 2)
name=ramify
[[ ! -e $env/lib/libtorch_cuda.so ]] || name=ramify-cuda

# The .deb puts the tarball's folder in /opt, and links its programs and desktop files into /usr.
tree=$build/package
stage=$tree/opt/ramify
rm -rf "$tree"
cmake --install "$build" --prefix "$stage" --component programs --strip >/dev/null
cmake -DENVIRONMENT="$env" -DSTAGE="$stage" -P "$here/bundle.cmake"
chmod -R u+w,go+rX-w "$tree"
mkdir -p "$build/dist" "$tree"/usr/{bin,share/doc/"$name"}
tar --create --directory "$tree/opt" --owner 0 --group 0 --transform "s,^ramify,$name-$version,S" ramify |
    gzip >"$build/dist/$name-$version-linux-x86_64.tar.gz"

ln -s /opt/ramify/bin/{ramify,ramify-gui} "$tree/usr/bin"
cp -r "$stage"/share/{applications,icons,metainfo,mime} "$tree/usr/share"
cat "$stage"/share/doc/ramify/{LICENSE,THIRD-PARTY-NOTICES.md} >"$tree/usr/share/doc/$name/copyright"
RAMIFY_TREE=$tree cpack --config "$here/deb.cmake" -P "$name" -R "$version" -B "$build/dist" >/dev/null
rm -rf "$tree" "$build/dist/_CPack_Packages"
du -h "$build/dist/$name"[-_]"$version"*
