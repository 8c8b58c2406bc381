// The floor: Socket.IO passing a message on, with no rules and no storage.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
new Server(http, { serveClient: false }).on('connection', (socket) => {
  const { table } = socket.handshake.auth;
  socket.join(table);
  socket.on('command', (message, acknowledge) => {
    acknowledge({ ok: true });
    socket.nsp.to(table).emit('update', message);
  });
});
http.listen(0, '127.0.0.1', () => console.log(`running at http://127.0.0.1:${http.address().port}`));
