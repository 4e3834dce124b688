<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/graphml+xml">
    <comment>GraphML graph</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.graphml"/>
  </mime-type>
  <mime-type type="text/x-neuron-swc">
    <comment>SWC tracing</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.swc"/>
  </mime-type>
  <mime-type type="model/x-vtk-polydata">
    <comment>VTK polydata</comment>
    <glob pattern="*.vtp"/>
  </mime-type>
  <mime-type type="model/x-vtk">
    <comment>Legacy VTK data</comment>
    <glob pattern="*.vtk"/>
  </mime-type>
  <mime-type type="application/x-slicer-markups">
    <comment>3D Slicer markups</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.mrk.json"/>
  </mime-type>
  <mime-type type="image/x-nifti">
    <comment>NIfTI volume</comment>
    <glob pattern="*.nii"/>
    <glob pattern="*.nii.gz"/>
  </mime-type>
  <mime-type type="image/x-nrrd">
    <comment>NRRD volume</comment>
    <glob pattern="*.nrrd"/>
    <glob pattern="*.nhdr"/>
  </mime-type>
</mime-info>
