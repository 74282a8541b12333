packages:
  - apps/*
  - packages/*
  - bin
  - prisma
  - test
  - bench

# No dependency needs its install script: the launcher prepares TensorFlow's binding itself.
allowBuilds:
  '@apollo/protobufjs': false
  '@prisma/engines': false
  '@tensorflow/tfjs-node-gpu': false
  core-js: false
  esbuild: false
  prisma: false
  sharp: false
  webgpu: false

patchedDependencies:
  '@tensorflow/tfjs-node-gpu@4.22.0': patches/tfjs-node-gpu.patch
