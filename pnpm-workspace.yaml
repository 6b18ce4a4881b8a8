packages:
  - packages/*
  - apps/*

engineStrict: true

# These ship their binaries as optional dependencies, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - esbuild
  - koffi
  # Its script builds a native addon that it runs without.
  - ssh2

# Only ssh2's native addons need these, and the bundle cannot hold one.
ignoredOptionalDependencies:
  - cpu-features
  - nan
