packages:
  - packages/*
  - apps/*
  - installs
  - testing

# These install scripts download binaries that we do not use: the engine builds TensorFlow's binding
# itself, and the others work from the files in their packages.
ignoredBuiltDependencies:
  - "@tensorflow/tfjs-node-gpu"
  - core-js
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
