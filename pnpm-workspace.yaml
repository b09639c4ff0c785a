packages:
  - packages/*
  - packages/checks/*

allowBuilds:
  esbuild: false
