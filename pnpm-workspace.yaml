# No dependency needs its install script. pnpm fails unless it is told so, and reads this only here.
allowBuilds:
  "@photostructure/sqlite": false
  cpu-features: false
  esbuild: false
  ssh2: false
