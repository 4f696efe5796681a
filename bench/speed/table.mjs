import { PEERS } from './tools.mjs';

export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const markdown = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

const groups = (items, keyOf) =>
  [...new Set(items.map(keyOf))].map((key) => items.filter((item) => keyOf(item) === key));
const column = (runs, name) => runs.map((run) => run[name]);

function rowsOf(runs) {
  const tools = groups(runs, ({ tool }) => tool);
  const peers = tools.filter(([{ tool }]) => PEERS.includes(tool)).map((own) => median(column(own, 'seconds')));
  return tools.map((own) => {
    const [{ workload, latency, tool, pages, wrong }] = own;
    const seconds = column(own, 'seconds');
    return [
      workload,
      `${latency} ms`,
      tool,
      own.length,
      median(seconds).toFixed(1),
      `${Math.min(...seconds).toFixed(1)}–${Math.max(...seconds).toFixed(1)}`,
      median(column(own, 'cpuSeconds')).toFixed(1),
      Math.round(Math.max(...column(own, 'megabytes'))),
      wrong ? `${column(own, 'wrong').flat().length} of ${pages * own.length}` : '–',
      peers.length === PEERS.length ? `${(Math.min(...peers) / median(seconds)).toFixed(2)}×` : '–',
    ];
  });
}

/** One row for each workload, latency and tool. The ratio needs runs of both peers. */
export const speedTable = (runs) =>
  markdown(
    [
      'Workload',
      'Latency',
      'Tool',
      'Runs',
      'Median s',
      'Range s',
      'CPU s',
      'Peak MB',
      'Wrong',
      'Against the faster peer',
    ],
    groups(runs, ({ workload, latency }) => `${workload} ${latency}`).flatMap(rowsOf),
  );
