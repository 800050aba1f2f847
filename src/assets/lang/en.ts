import core from './en/core.json' with { type: 'json' };
import dandelion from './en/dandelion.json' with { type: 'json' };
import dandelionlogic from './en/dandelion-logic.json' with { type: 'json' };
import editor from './en/editor.json' with { type: 'json' };
import garden from './en/garden.json' with { type: 'json' };
import kit from './en/kit.json' with { type: 'json' };
import pond from './en/pond.json' with { type: 'json' };
import rush from './en/rush.json' with { type: 'json' };

export default { ...core, ...kit, ...dandelionlogic, ...dandelion, ...pond, ...editor, ...garden, ...rush };
