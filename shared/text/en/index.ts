import events from './events.ts';
import refusals from './refusals.ts';
import serverRefusals from './server-refusals.ts';
import terms from './terms.ts';
import voices from './voices.ts';

export default { ...events, ...refusals, ...serverRefusals, ...terms, ...voices };
