"""The least that an action can cost: a bare Daphne and Channels consumer that sends a fixed 2 KB to six sockets."""

import asyncio
from contextlib import AsyncExitStack

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from websockets.asyncio.client import connect

from tests.bench.stack import Program, cpu_seconds, kill
from tests.support.programs import free_port


class Bare(AsyncWebsocketConsumer):
    everybody = []

    async def connect(self):
        self.everybody.append(self)
        await self.accept()

    async def receive(self, text_data=None, bytes_data=None):
        for socket in self.everybody:
            await socket.send("x" * 2048)


async def application(scope, receive, send):
    if not settings.configured:
        settings.configure()
    await Bare.as_asgi()(scope, receive, send)


async def floor_ms(*, per_second, seconds, log):
    port = free_port()
    daphne = Program(["-m", "daphne", "-v", "0", "-p", str(port), f"{__name__}:application"], log, port)
    async with AsyncExitStack() as cleaning:
        cleaning.callback(kill, daphne)
        daphne.start()
        address = f"ws://127.0.0.1:{port}/"
        sockets = [await cleaning.enter_async_context(connect(address, proxy=None)) for _ in range(6)]
        count, started, before = (
            round(per_second * seconds),
            asyncio.get_running_loop().time(),
            cpu_seconds([daphne]),
        )
        for number in range(count):
            await asyncio.sleep(started + number / per_second - asyncio.get_running_loop().time())
            await sockets[number % 6].send('{"do": "call", "decision": "1.1"}')
            for socket in sockets:
                await socket.recv()
        return (cpu_seconds([daphne]) - before) * 1000 / count
