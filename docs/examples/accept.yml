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
      MERGE_JOB: parity # with shards, the name of its job that has `merge: true`
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      NUMBER: ${{ github.event.issue.number }}
      SENDER: ${{ github.event.sender.login }}
    steps:
      - run: |
          permission=$(gh api "repos/$GH_REPO/collaborators/$SENDER/permission" --jq .permission)
          case "$permission" in admin | write) ;; *) exit 0 ;; esac
          sha=$(gh api "repos/$GH_REPO/pulls/$NUMBER" --jq .head.sha)
          # A run that is under way cannot be re-run, and may yet be skipped.
          runs="repos/$GH_REPO/actions/workflows/$WORKFLOW/runs?head_sha=$sha&per_page=100"
          while :; do
            busy=$(gh api "$runs" --jq 'any(.workflow_runs[]; .status != "completed")')
            if [ "$busy" = false ]; then break; fi
            sleep 15
          done
          # The last of each event that compared anything. Most of a deployment's statuses skip the job.
          ids=$(gh api "$runs" --jq '.workflow_runs | map(select(.conclusion != "skipped")) | group_by(.event)[] | max_by(.id).id')
          if [ -z "$ids" ]; then echo "$WORKFLOW has no run for $sha."; exit 1; fi
          for id in $ids; do
            run="repos/$GH_REPO/actions/runs/$id"
            # While the shards' results last, the merge job can judge them again.
            expired=$(gh api --paginate "$run/artifacts" --jq '.artifacts[] | select(.name | contains(".shard-")).expired' | sort -u)
            job=$(gh api --paginate "$run/jobs" --jq '.jobs[] | select(.name == env.MERGE_JOB).id')
            if [ "$expired" = false ] && [ -n "$job" ]; then run="repos/$GH_REPO/actions/jobs/$job"; fi
            gh api --method POST "$run/rerun"
          done
