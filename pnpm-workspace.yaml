packages:
  - packages/*
  - packages/checks/*

allowBuilds:
  esbuild: false
  # Their install scripts would put hooks into this repository.
  lefthook: false
  simple-git-hooks: false
