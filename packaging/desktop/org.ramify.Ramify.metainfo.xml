<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ramify.Ramify</id>
  <name>Ramify</name>
  <summary>Edit, repair and generate 3D anatomical graphs</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Ramify opens centreline graphs and segmentation masks of brain arteries, airways and neurons. It checks
      their anatomy as you edit, and a diffusion model proposes missing links, labels branches and generates new
      graphs. It is for research, not for diagnosis.
    </p>
  </description>
  <launchable type="desktop-id">org.ramify.Ramify.desktop</launchable>
  <provides>
    <binary>ramify</binary>
    <binary>ramify-gui</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
