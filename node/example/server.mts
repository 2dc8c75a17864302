// A slot server on loopback: node build/example/server.mjs JOURNAL [PORT]
//   POST /spin?id=ID&player=PLAYER    GET /replay?id=ID
// It has no accounts and no wallet. A real one authenticates players and pays by round id.
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Dealer, defineGame, replay } from '@seedlot/secure';
import { bet, name, spin, version } from './game.mjs';

const [journal = 'rounds.db', port = '8080'] = process.argv.slice(2);
const game = defineGame({ name, version, play: spin });
const dealer = await Dealer.open(journal);

async function answer(request: IncomingMessage): Promise<[status: number, body: unknown]> {
  const { pathname, searchParams } = new URL(request.url ?? '/', 'http://localhost');
  const id = searchParams.get('id') ?? '';
  if (request.method === 'POST' && pathname === '/spin') {
    const player = searchParams.get('player') ?? '';
    return [200, await dealer.play(game, { id, player, stake: bet })];
  }
  if (request.method === 'GET' && pathname === '/replay') {
    const round = await replay(journal, id, [game]);
    return round ? [200, round] : [404, { error: 'there is no such round' }];
  }
  return [404, { error: 'use POST /spin?id=ID or GET /replay?id=ID' }];
}

function refusal(failure: Error & { code?: string }): [number, unknown] {
  if (failure.code === 'SEEDLOT_CONFLICT') return [409, { error: failure.message }];
  if (failure instanceof RangeError) return [400, { error: failure.message }];
  console.error(failure);
  return [503, { error: 'send the same request again' }];
}

const server = createServer((request, response) => {
  void answer(request)
    .catch(refusal)
    .then(([status, body]) => {
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    });
});
server.listen(Number(port), '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
process.once('SIGTERM', () => server.close(() => void dealer.close()));
