# While main has changesets, this keeps a pull request open that raises the versions. Merging it publishes them.
#
# It holds no npm token: npm trusts this file by name. Only a package that exists can be trusted, so a maintainer publishes
# each one's first version: "npm run build && npx pnpm -r publish --access public". Then, with npm 11.15 or later, for each:
# "npm trust github PACKAGE --repository OWNER/REPOSITORY --file release.yml --allow-publish".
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
