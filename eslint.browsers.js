// Two lint rules that refuse whatever MDN's tables say is missing from a browser in .browserslistrc.
// The published plugins miss too much: methods of tuples and elements, statics such as
// `URL.canParse`, a function inside a gradient, and `content: 'x' / ''`.
import { readFileSync } from 'node:fs';
import compatibility from '@mdn/browser-compat-data' with { type: 'json' };
import ts from 'typescript';

const { api, css, javascript } = compatibility;

const OLDEST = Array.from(
  readFileSync(new URL('.browserslistrc', import.meta.url), 'utf8').matchAll(/^(\w+) (.+)$/gm),
  ([, name, version]) => ({ name: name.replace('ios_saf', 'safari_ios'), version }),
);

/** A vendor's prefix will do in a style sheet, as the build adds it. */
function isIn({ name, version }, support, prefixWillDo) {
  return [support[name]].flat().some(({ version_added: added, prefix, flags }) => {
    if (!added || added === 'preview' || flags || (prefix && !prefixWillDo)) return false;
    return added.replace('≤', '').localeCompare(version, 'en', { numeric: true }) <= 0;
  });
}

function checker(context, prefixWillDo) {
  return (node, name, feature) => {
    const support = feature?.__compat?.support;
    if (!support || context.options[0].allow.includes(name)) return;
    const lacking = OLDEST.filter((browser) => !isIn(browser, support, prefixWillDo));
    const where = lacking.map((browser) => `${browser.name} ${browser.version}`).join(', ');
    if (where) context.report({ node, message: `${name} is missing from ${where}.` });
  };
}

/** MDN's entry for something that TypeScript's own library declares, such as `Array.with`. */
function builtIn(name, declaration, receiver) {
  const around = ts.findAncestor(declaration.parent, (node) => node.name)?.name.getText();
  if (!around) return javascript.builtins[name] ?? api[name] ?? api.Window[name];
  const owner = around
    .replace(/^Readonly|Constructor$|Object$(?<=IteratorObject)/g, '')
    .replace(/^(Uint|Int|Float|Big)\w+Array$/, 'TypedArray');
  // MDN lists a mixin's members under each interface that has them.
  const tables = [javascript.builtins[owner], javascript.builtins.Intl[owner], api[owner]];
  return [...tables, api[receiver]]
    .map((table) => table?.[name] ?? table?.[`${name}_static`])
    .find(Boolean);
}

function scripts(context) {
  const check = checker(context, false);
  const { program, getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;
  function checkName(node) {
    const declaration = getSymbolAtLocation(node)?.declarations?.find((each) =>
      program.isSourceFileDefaultLibrary(each.getSourceFile()),
    );
    if (!declaration) return;
    const { object } = node.parent;
    const receiver = object && getTypeAtLocation(object).getSymbol()?.name;
    check(node, node.name, builtIn(node.name, declaration, receiver));
  }
  return { ':matches(MemberExpression, CallExpression, NewExpression) > Identifier': checkName };
}

/** MDN files a CSS function under the type of its value, and some units under a shared name. */
const cssFunction = (name) =>
  [css.types, ...Object.values(css.types)].map((table) => table[name]).find(Boolean);
const unitGroup = (unit) =>
  unit
    .replace(/^cq.+/, 'container_query_length_units')
    .replace(/^dv.+/, 'viewport_percentage_units_dynamic');
const cssUnit = (unit) => css.types.length[unitGroup(unit)] ?? css.types.angle[unit];

function styles(context) {
  const check = checker(context, true);
  let property;
  return {
    Declaration(node) {
      property = css.properties[node.property];
      check(node, node.property, property);
    },
    'Declaration > Value > Identifier'(node) {
      const { property: name } = context.sourceCode.getAncestors(node).at(-2);
      if (!context.options[0].allow.includes(name)) check(node, node.name, property?.[node.name]);
    },
    // A browser that lacks alternative text keeps the plain `content` on the line before.
    'Declaration[property="content"]:not(Declaration[property="content"] + *) Operator[value="/"]':
      (node) => check(node, 'Alternative text with no plain content before it', property.alt_text),
    Function: (node) => check(node, `${node.name}()`, cssFunction(node.name)),
    Dimension: (node) => check(node, node.unit, cssUnit(node.unit)),
    Atrule: (node) => check(node, `@${node.name}`, css['at-rules'][node.name]),
    'PseudoClassSelector, PseudoElementSelector': (node) =>
      check(node, `:${node.name}`, css.selectors[node.name]),
    'Rule Rule': (node) => check(node, 'Nesting', css.selectors.nesting),
  };
}

const meta = { type: 'problem', schema: false, defaultOptions: [{ allow: [] }] };

export default { rules: { scripts: { meta, create: scripts }, styles: { meta, create: styles } } };
