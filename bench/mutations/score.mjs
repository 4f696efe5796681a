import { namesCause, namesCondition } from './naming.mjs';

/** What is wrong with the product's answer to an edit; nothing if it is right. */
export function faultsOf({ visible, cause }, status, findings) {
  if (status === 'error') return ['error'];
  if (!visible) {
    if (status === 'same') return [];
    // An edit that was judged only at rest may well show on hover or on a phone.
    const judgedAtRest = cause && !cause.conditions;
    const toldElsewhere = findings.length > 0 && findings.every((finding) => namesCondition(finding));
    return [judgedAtRest && toldElsewhere ? 'not judged' : 'false alarm'];
  }
  if (status === 'same') return ['miss'];
  const named = cause && findings.length > 0 && namesCause(findings[0], cause);
  return [...(named ? [] : ['not named']), ...(findings.length === 1 ? [] : ['not one finding'])];
}

/** Counts results, each { visible, faults }. A missed or failed edit is neither named nor told once. */
export function tally(results) {
  const having = (fault) => results.filter(({ faults }) => faults.includes(fault)).length;
  const visible = results.filter((result) => result.visible);
  const foundWithout = (fault) =>
    visible.filter(({ faults }) => ['miss', 'error', fault].every((bad) => !faults.includes(bad))).length;
  return {
    visible: visible.length,
    missed: having('miss'),
    named: foundWithout('not named'),
    'one finding': foundWithout('not one finding'),
    controls: results.length - visible.length,
    'false alarms': having('false alarm'),
    errors: having('error'),
  };
}
