"""The embedded relay: amqtt's broker, on a thread of its own.

The broker opens no port. It is handed WebSockets that came to the book's, and reads only what
`packets.py` lets through.
"""

import asyncio
import logging
import socket
import threading
from collections.abc import AsyncIterator
from concurrent.futures import CancelledError, Future
from contextlib import suppress

from amqtt.adapters import StreamReaderAdapter, WriterAdapter
from amqtt.broker import Broker
from websockets import CloseCode, Request, State, Subprotocol
from websockets.frames import DATA_OPCODES, Frame
from websockets.server import ServerProtocol

from .limits import Limits, Pace
from .packets import RefusedError, Sieve

_LISTENER = "default"
_BROKER = {
    "listeners": {_LISTENER: {"type": "external"}},
    "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
}
_READ_BYTES = 64 * 1024
_HEADER_BYTES = 5
_PARTING_SECONDS = 0.05

# A phone that drops off the wifi is no news, and would bury the address in the terminal.
logging.getLogger("amqtt").addHandler(logging.NullHandler())


class _Device(WriterAdapter):  # type: ignore[misc]
    """One WebSocket. Writing never waits, so a slow device holds up no other."""

    def __init__(
        self,
        streams: tuple[asyncio.StreamReader, asyncio.StreamWriter],
        address: str,
        limits: Limits,
        pace: Pace,
    ) -> None:
        self._reader, self._writer = streams
        self._address, self._limits, self._pace = address, limits, pace
        self._socket = ServerProtocol(
            subprotocols=[Subprotocol("mqtt")], max_size=limits.message_bytes + _HEADER_BYTES
        )

    def shake_hands(self, request: bytes) -> bool:
        self._socket.receive_data(request)
        for event in self._socket.events_received():
            if isinstance(event, Request):
                self._socket.send_response(self._socket.accept(event))
        self._flush()
        return self._socket.state is State.OPEN

    async def packets(self) -> AsyncIterator[bytes]:
        """What the device sends, no faster than its allowance, until it goes or is refused."""
        sieve = Sieve(self._limits)
        try:
            async with asyncio.timeout(self._limits.patience_seconds) as connecting:
                async for data in self._messages():
                    for count, packet in enumerate(sieve.packets(data)):
                        connecting.reschedule(None)
                        if count:  # the first was paid for with its frame
                            await self._wait_turn(0)
                        yield packet
        except RefusedError as reason:
            self._socket.fail(CloseCode.POLICY_VIOLATION, str(reason))
            self._flush()

    async def _messages(self) -> AsyncIterator[bytes]:
        while self._socket.state is State.OPEN and (data := await self._read()):
            self._socket.receive_data(data)
            self._flush()
            for frame in self._socket.events_received():
                if isinstance(frame, Frame):
                    await self._wait_turn(len(frame.data))
                    if frame.opcode in DATA_OPCODES:
                        yield bytes(frame.data)

    async def _read(self) -> bytes:
        """amqtt ignores keepalives. A browser answers a ping even when its page is asleep."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._limits.patience_seconds):
                return await self._reader.read(_READ_BYTES)
        self._socket.send_ping(b"")
        self._flush()
        async with asyncio.timeout(self._limits.patience_seconds):
            return await self._reader.read(_READ_BYTES)

    async def _wait_turn(self, size: int) -> None:
        await asyncio.sleep(self._pace.delay(self._address, size))

    def _flush(self) -> None:
        transport = self._writer.transport
        for data in self._socket.data_to_send():
            if transport.get_write_buffer_size() > self._limits.unread_bytes:
                transport.abort()
            if not transport.is_closing():
                transport.write(data)

    def write(self, data: bytes) -> None:
        if self._socket.state is State.OPEN:
            self._socket.send_binary(data)
            self._flush()

    async def drain(self) -> None:
        pass

    async def close(self) -> None:
        if self._socket.state is State.OPEN:
            self._socket.send_close(CloseCode.NORMAL_CLOSURE)
            self._flush()
        self._writer.transport.abort()

    def get_peer_info(self) -> tuple[str, int]:
        return self._address, 0

    def get_ssl_info(self) -> None:
        return None


class Relay:
    """It runs from when it is made until `stop`."""

    def __init__(self, limits: Limits) -> None:
        self._limits, self._pace = limits, Pace(limits)
        self._stopping = asyncio.Event()
        started: Future[tuple[asyncio.AbstractEventLoop, Broker]] = Future()
        self._thread = threading.Thread(target=asyncio.run, args=[self._run(started)], daemon=True)
        self._thread.start()
        self._loop, self._broker = started.result()

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def attend(self, connection: socket.socket, address: str, request: bytes) -> None:
        """Take over a connection whose HTTP request has been read, and return when it is over."""
        work = self._attend(connection, address, request)
        try:
            with suppress(CancelledError):
                asyncio.run_coroutine_threadsafe(work, self._loop).result()
        except RuntimeError:
            if not self._loop.is_closed():
                raise
            work.close()

    async def _run(self, started: Future[tuple[asyncio.AbstractEventLoop, Broker]]) -> None:
        try:
            broker = Broker(dict(_BROKER))
            await broker.start()
        except Exception as error:
            started.set_exception(error)
            return
        started.set_result((asyncio.get_running_loop(), broker))
        await self._stopping.wait()
        await broker.shutdown()

    async def _attend(self, connection: socket.socket, address: str, request: bytes) -> None:
        streams = await asyncio.open_connection(sock=connection)
        device = _Device(streams, address, self._limits, self._pace)
        inbox, serving = asyncio.StreamReader(), None
        try:
            if device.shake_hands(request):
                async for packet in device.packets():
                    inbox.feed_data(packet)
                    serving = serving or asyncio.create_task(
                        self._broker.external_connected(
                            StreamReaderAdapter(inbox), device, _LISTENER
                        )
                    )
        except OSError:  # a time-out is one too
            pass
        finally:
            await device.close()
        if serving:
            await self._see_out(device, serving)

    async def _see_out(self, device: _Device, serving: asyncio.Task[None]) -> None:
        """End a session once its last messages are out, which amqtt would drop.

        It misses an end that comes as a session starts, so it is told until it hears.
        """
        while not serving.done():
            await asyncio.wait([serving], timeout=_PARTING_SECONDS)
            for session, handler in list(self._broker.sessions.values()):
                if handler.writer is device and session.delivered_message_queue.empty():
                    await handler.handle_connection_closed()
        # It also keeps for ever a topic that its last client has unsubscribed from.
        topics = self._broker.subscriptions
        for topic in [topic for topic, clients in topics.items() if not clients]:
            del topics[topic]
