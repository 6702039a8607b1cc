// Messages and words lie beside the chunks, as `de.words.animals.json`, and the launcher reads them.
import { contentFiles, READER } from '@parlour/content/files';

const fileOf = (name) => `${name.replaceAll('/', '.')}.json`;
const READ = `export const read = async (name) => require('./' + (${fileOf})(name));`;

export const readBeside = {
  name: 'read-beside',
  load: { filter: { id: /read\.js$/ }, handler: (id) => (id === READER ? READ : undefined) },
};

export const contentBeside = {
  name: 'content-beside',
  generateBundle() {
    for (const [name, source] of contentFiles()) {
      this.emitFile({ type: 'asset', fileName: fileOf(name), source });
    }
  },
};
