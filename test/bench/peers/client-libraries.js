// What the bots need from this folder's packages.
export { pack } from '@colyseus/msgpackr';
export { WebSocket } from 'ws';
