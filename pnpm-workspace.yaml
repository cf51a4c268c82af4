packages:
  - packages/*
  - apps/*
  - installs
  - testing

# These install scripts download binaries that we do not use: each package works from the files in it.
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
  - onnxruntime-node
  - protobufjs
  - sharp
  - webgpu
  - workerd

# So that a script anywhere in the checkout can import our packages.
publicHoistPattern:
  - "@ood/*"
