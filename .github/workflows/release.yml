# While main has changesets, this keeps a pull request open that raises the versions. Merging it publishes them.
#
# It holds no npm token: npm trusts this file by name. In each package's settings on npmjs.com, add a trusted publisher with
# this repository and "release.yml". Only a package that exists has settings, so a maintainer publishes each one's first
# version: "npm run build && npx pnpm -r publish --access public".
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions: {}

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
      pull-requests: write
      id-token: write # for trusted publishing, which also adds provenance
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: .ci/run
      - run: npm install --global "npm@^11.5.1" # the first that can publish so; pnpm calls it
      - uses: changesets/action@v1
        with:
          version: npm run -s release:version
          publish: npm run -s release:publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
