name: Build the model

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      - name: Build, and check the requirements of ood.yaml
        run: npx --no -- ood build
      - name: Compare with the model of the target branch
        if: github.event_name == 'pull_request'
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          git worktree add --detach "$RUNNER_TEMP/base" "$BASE"
          npx --no -- ood build "$RUNNER_TEMP/base" --out base.ood
          npx --no -- ood compare base.ood intents.ood tests.csv --require not-worse
      - uses: actions/upload-artifact@v4
        with:
          name: model
          path: intents.ood
