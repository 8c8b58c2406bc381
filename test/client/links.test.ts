import { expect, test } from 'vitest';
import { bestOrigin, reachOf, whatsAppLink } from '#client/features/invite/links.ts';

test.each([
  ['http://localhost:3000', 'computer'],
  ['http://127.0.0.1:3000', 'computer'],
  ['http://[::1]:3000', 'computer'],
  ['http://192.168.0.12:3000', 'network'],
  ['http://172.20.1.2', 'network'],
  ['http://notebook.local:3000', 'network'],
  ['http://notebook:3000', 'network'],
  ['http://172.32.1.2', 'internet'],
  ['https://10.example.org', 'internet'],
  ['https://mesa.example.org', 'internet'],
])('%s reaches: %s', (origin, reach) => {
  expect(reachOf(origin)).toBe(reach);
});

test('links use the address that reaches furthest', () => {
  const lanUrls = ['http://192.168.0.12:3000'];
  expect(bestOrigin('http://localhost:3000', { publicUrl: null, lanUrls })).toBe(lanUrls[0]);
  expect(bestOrigin('http://localhost:3000', { publicUrl: 'https://example.org/', lanUrls })).toBe(
    'https://example.org',
  );
  expect(bestOrigin('https://tunnel.example.org', { publicUrl: null, lanUrls })).toBe('https://tunnel.example.org');
});

test('a WhatsApp link keeps an emoji, and replaces half of one', () => {
  expect(new URL(whatsAppLink('🐉 \ud83d')).searchParams.get('text')).toBe('🐉 \ufffd');
});
