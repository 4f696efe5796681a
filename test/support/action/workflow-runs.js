// The stand-in's workflow runs, with their jobs and artifacts.
export function workflowRuns({ exampleOf, refusal }) {
  const actions = {
    /** As { id, workflow, head_sha, event, status, conclusion, jobs: [{ id, name }], artifacts: [{ name, expired }] }. */
    runs: [],
    /** Such as `run 1` and `job 12`. */
    rerun: [],
  };

  function listed(url, key, example, all) {
    const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
    const page = Number(url.searchParams.get('page') ?? 1);
    url.searchParams.set('page', page + 1);
    // The example of a job lacks this required field.
    const sample = { created_at: '2026-03-04T05:06:07Z', ...exampleOf(example)[key][0] };
    const items = all.slice((page - 1) * size, page * size).map((each) => ({ ...sample, ...each }));
    const headers = page * size < all.length ? { link: `<${url}>; rel="next"` } : {};
    return { status: 200, headers, body: { total_count: all.length, [key]: items } };
  }
  const runOf = ({ run_id }) => actions.runs.find(({ id }) => id === Number(run_id));
  function rerun(run, what) {
    if (run.status !== 'completed') return refusal(403, 'This workflow is already running');
    actions.rerun.push(what);
    return { status: 201, body: {} };
  }

  const runHandlers = {
    'actions/list-workflow-runs': ({ path, url }) => {
      const fits = (run) => ['event', 'head_sha'].every((key) => [null, run[key]].includes(url.searchParams.get(key)));
      const runs = actions.runs.filter((run) => run.workflow === path.workflow_id && fits(run));
      return listed(url, 'workflow_runs', 'workflow-run-paginated', runs.toReversed());
    },
    'actions/list-jobs-for-workflow-run': ({ path, url }) => listed(url, 'jobs', 'job-paginated', runOf(path).jobs),
    'actions/list-workflow-run-artifacts': ({ path, url }) =>
      listed(url, 'artifacts', 'artifact-paginated', runOf(path).artifacts),
    'actions/re-run-workflow': ({ path }) => rerun(runOf(path), `run ${path.run_id}`),
    'actions/re-run-job-for-workflow-run': ({ path }) =>
      rerun(
        actions.runs.find(({ jobs }) => jobs.some(({ id }) => id === Number(path.job_id))),
        `job ${path.job_id}`,
      ),
  };
  return { actions, runHandlers };
}
