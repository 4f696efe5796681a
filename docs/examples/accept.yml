# Re-runs the comparison when a collaborator accepts a change. It checks out nothing.
name: pageparity accept
on:
  issue_comment:
    types: [created, edited, deleted]
permissions:
  actions: write
  pull-requests: read
jobs:
  rerun:
    if: >-
      github.event.issue.pull_request && github.event.comment.user.type == 'User' &&
      !startsWith(github.event.comment.body, '<!-- pageparity') &&
      (contains(github.event.comment.body, '/pageparity accept') ||
      contains(github.event.changes.body.from, '/pageparity accept'))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      WORKFLOW: parity.yml # the file of the workflow that compares the pages
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      NUMBER: ${{ github.event.issue.number }}
      SENDER: ${{ github.event.sender.login }}
    steps:
      - run: |
          permission=$(gh api "repos/$GH_REPO/collaborators/$SENDER/permission" --jq .permission)
          case "$permission" in admin | write) ;; *) exit 0 ;; esac
          sha=$(gh api "repos/$GH_REPO/pulls/$NUMBER" --jq .head.sha)
          run=$(gh api "repos/$GH_REPO/actions/workflows/$WORKFLOW/runs?event=pull_request&head_sha=$sha" --jq '.workflow_runs[0].id // empty')
          if [ -z "$run" ]; then echo "$WORKFLOW has no run for $sha."; exit 1; fi
          # A run that is under way cannot be re-run.
          until [ "$(gh api "repos/$GH_REPO/actions/runs/$run" --jq .status)" = completed ]; do sleep 15; done
          gh api --method POST "repos/$GH_REPO/actions/runs/$run/rerun"
