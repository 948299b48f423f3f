"""Lets a script in reproduce/ call a library without an adapter. The script supplies the model and the tool's body."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from protocol import Json, Peer

Write = Callable[[Json], Awaitable[str]]
Ask = Callable[[str, str | None], Awaitable[Json]]


def image_in(place: str, setup: Json) -> str | None:
    image = setup.get("image", {})
    return f"data:image/png;base64,{image['data']}" if image.get("in") == place else None


def serve_plain(conversation: Callable[[Json, Write], Ask]) -> None:
    """`conversation` takes a Setup of library-setup.ts, and gives a function that sends a prompt and an image."""
    peer = Peer()
    # The event loop does not keep a task alive.
    tasks: list[asyncio.Future[Any]] = []

    async def use(setup: Json) -> Json:
        async def write(arguments: Json) -> str:
            text = (await peer.request("write", {"input": arguments}))["text"]
            if "interruption" not in setup or arguments["path"] == "quick":
                return text
            await asyncio.sleep(1)  # Time for the library to deal with a neighbour that has finished.
            if setup["interruption"] == "abort":
                prompting.cancel()
            else:
                abandoned.set()
            return await asyncio.Future()

        ask = conversation(setup, write)
        for number in range(setup.get("prompts", 1)):
            abandoned = asyncio.Event()
            image = image_in("prompt", setup) if number == 0 else None
            prompting = asyncio.ensure_future(ask(f"Please do task {number + 1}.", image))
            tasks.append(prompting)
            await asyncio.wait([prompting, asyncio.ensure_future(abandoned.wait())], return_when="FIRST_COMPLETED")
            failure = prompting.done() and (prompting.cancelled() or prompting.exception())
        if failure:
            raise RuntimeError(repr(failure))
        return prompting.result()

    async def answer(request: Json) -> None:
        try:
            peer.send(id=request["id"], result=await use(request["params"]))
        except Exception as error:
            peer.send(id=request["id"], error={"code": 1, "message": str(error)})

    asyncio.run(peer.listen(lambda request: tasks.append(asyncio.ensure_future(answer(request)))))
