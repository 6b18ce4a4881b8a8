packages:
  - packages/*
  - apps/*

engineStrict: true

# These ship their binaries as optional dependencies, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - esbuild
  - koffi
