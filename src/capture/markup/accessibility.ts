// Reads the browser's own accessibility tree, and names its nodes as the page's recording does.

import type { Protocol } from 'devtools-protocol';
import type { Accessibility, AccessibleNode } from '../../model/markup.ts';
import type { Frames, Placement } from '../frames.ts';
import type { Session } from '../sessions.ts';
import { API_KEY, type Tab } from '../tab.ts';

type AxNode = Protocol.Accessibility.AXNode;

const oneOf = (roles: string) => new Set(roles.split(/\s+/));

/** What a screen reader announces or jumps to. Paragraphs, list items and cells follow from their surroundings. */
const TOLD = oneOf(`banner navigation main complementary contentinfo search article heading list table grid treegrid
  columnheader rowheader image link button checkbox radio radiogroup switch textbox searchbox combobox listbox slider
  spinbutton progressbar meter tab tablist tabpanel menu menubar menuitem menuitemcheckbox menuitemradio toolbar tree
  treeitem dialog alertdialog alert status frame`);
const TOLD_IF_NAMED = oneOf('form region group figure');

/** Chromium's own names for what ARIA has a role for, or none. */
const ROLES: Record<string, string> = {
  img: 'image',
  SvgRoot: 'image',
  Iframe: 'frame',
  DisclosureTriangle: 'button',
  DisclosureTriangleGrouped: 'button',
  ColorWell: 'button',
  Date: 'textbox',
  DateTime: 'textbox',
  InputTime: 'textbox',
};

const propertyOf = ({ properties }: AxNode, name: string) =>
  properties?.find((each) => each.name === name)?.value.value;

function nodeOf(node: AxNode, key: number, tag: string, tabIndex?: number): AccessibleNode[] {
  const role = ROLES[node.role?.value] ?? String(node.role?.value);
  const name = String(node.name?.value ?? '').trim();
  const isTold = TOLD_IF_NAMED.has(role) || (role === 'image' && tag === 'svg') ? !!name : TOLD.has(role);
  const isStop = propertyOf(node, 'focusable') && (tabIndex ?? (isTold ? 0 : -1)) >= 0;
  if (!isTold && !isStop) return [];
  const source = node.name?.sources?.find((each) => each.value?.value && !each.superseded);
  return [
    {
      key,
      role: isTold ? role : 'generic',
      name,
      isAuthored: source?.type === 'attribute' || undefined,
      level: role === 'heading' ? propertyOf(node, 'level') : undefined,
      tabIndex: isStop ? (tabIndex ?? 0) : undefined,
    },
  ];
}

/** One call gives the browser's id of every element that has a key. */
async function elementsOf(cdp: Session, root: AxNode) {
  const { object } = await cdp.send('DOM.resolveNode', { backendNodeId: root.backendDOMNodeId });
  const { result } = await cdp.send('Runtime.callFunctionOn', {
    objectId: object.objectId,
    functionDeclaration: `function () { return this.defaultView.${API_KEY}.keyedElements(); }`,
    serializationOptions: { serialization: 'deep', maxDepth: 1 },
  });
  const elements: { value?: { backendNodeId: number; localName: string } }[] = result.deepSerializedValue?.value;
  return new Map(elements.flatMap(({ value }, key) => (value ? [[value.backendNodeId, { key, ...value }]] : [])));
}

/** Nothing where the browser does not hand its tree out. */
export async function readAccessibility(tab: Tab, frames: Frames): Promise<Accessibility | undefined> {
  const { cdp } = tab;
  if (!cdp) return undefined;
  const whole: Accessibility = { nodes: [], concealed: [] };

  const read = async (placement: Placement, frameId?: string) => {
    const [{ nodes }, beside] = await Promise.all([
      cdp.send('Accessibility.getFullAXTree', { frameId }),
      tab.callIn(placement.frame, 'readBesideTree'),
    ]);
    const elements = await elementsOf(cdp, nodes[0] as AxNode);
    const tabIndexes = new Map(beside.tabIndexes);
    whole.hasModal ||= beside.hasModal || undefined;
    for (const key of beside.concealed) whole.concealed.push(frames.keyIn(placement, key));
    for (const node of nodes as AxNode[]) {
      const element = elements.get(node.backendDOMNodeId ?? -1);
      if (!element || node.ignored) continue;
      const { localName, backendNodeId } = element;
      const key = frames.keyIn(placement, element.key);
      whole.nodes.push(...nodeOf(node, key, localName, tabIndexes.get(element.key)));
      const inner = frames.own.find(({ owner }) => owner === key);
      if (inner) await read(inner, (await cdp.send('DOM.describeNode', { backendNodeId })).node.frameId);
    }
  };
  await tab.bounded(read(frames.own[0] as Placement));
  return whole;
}
