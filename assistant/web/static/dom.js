// Describes elements, and brings the document into line with a description. Elements are kept
// where they can be, and so are focus, typing and transitions. Text only ever becomes text.

const SVG = "http://www.w3.org/2000/svg";

/** h("p.big", {title: "a"}, "text", [more]). `key` says which element is the same as before. */
export function h(name, ...rest) {
  const [tag, ...classes] = name.split(".");
  const given = rest[0]?.constructor === Object && !rest[0].children ? rest.shift() : {};
  const all = [...classes, given.class].flat().filter(Boolean).join(" ");
  return { tag, props: { ...given, class: all || null }, children: listed(rest) };
}

/** The description of an element that has no text in it. */
export function described(element) {
  const props = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  return h(element.tagName, props, [...element.children].map(described));
}

export function render(parent, ...children) {
  const wanted = listed(children);
  const keyOf = (child) => (child.tag ? `${child.tag}/${child.props.key ?? ""}` : "");
  const spare = [...parent.childNodes];
  const nodes = wanted.map((child) => {
    const index = spare.findIndex((node) => node.key === keyOf(child));
    const node = index < 0 ? create(child, parent) : spare.splice(index, 1)[0];
    node.key = keyOf(child);
    return node;
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    update(node, wanted[index]);
    const there = parent.childNodes[index] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

const listed = (children) => children.flat(Infinity).filter((each) => each || each === 0);

function create(child, parent) {
  if (!child.tag) return document.createTextNode("");
  const isDrawn = child.tag === "svg" || parent.namespaceURI === SVG;
  return isDrawn ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

function update(node, child) {
  if (!child.tag) {
    if (node.data !== String(child)) node.data = child;
    return;
  }
  const before = node.props ?? {};
  node.props = child.props;
  for (const name of Object.keys({ ...before, ...child.props })) {
    const value = child.props[name];
    if (name === "key" || value === before[name]) continue;
    if (name.startsWith("on")) node[name] = value ?? null;
    else if (name === "style")
      node.style.cssText = value ?? ""; // the policy forbids the attribute
    else if (value == null || (value === false && !name.startsWith("aria-")))
      node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  render(node, child.children);
}
