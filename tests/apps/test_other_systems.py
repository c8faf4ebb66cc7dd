"""What a laptop does to a lesson. The faults of other systems are imitated."""

import os
import socket
import struct
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest

from giza_widget.classroom import sharing
from giza_widget.classroom.addresses import own_addresses
from tests.apps.test_children import fetched, started
from tests.browser.classroom import classroom
from tests.school import TeacherAtPage
from tests.support import until

WIFI = {"Wi-Fi": "192.0.2.7"}


def have_adapters(monkeypatch, adapters):
    def described(spelt):
        address, *mask = spelt.split("/")
        netmask = mask[0] if mask else "255.255.255.0"
        return [SimpleNamespace(family=socket.AF_INET, address=address, netmask=netmask, ptp=None)]

    addresses = {name: described(spelt) for name, spelt in adapters.items()}
    states = dict.fromkeys(adapters, SimpleNamespace(isup=True))
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


def giza(*arguments, **environment):
    command = [sys.executable, "-m", "giza_widget", *map(str, arguments)]
    options = {"capture_output": True, "text": True, "timeout": 60}
    return subprocess.run(command, env=os.environ | environment, **options)


@pytest.mark.parametrize(
    "name",
    [
        *("vEthernet (WSL)", "vEthernet (Default Switch)", "VMware Network Adapter VMnet8"),
        *("OpenVPN TAP-Windows6", "Tailscale", "utun3", "tun0", "wg0", "docker0", "br-1a2b"),
    ],
)
def test_a_virtual_adapter_is_not_offered_to_tablets(monkeypatch, name):
    have_adapters(monkeypatch, {name: "198.51.100.1"} | WIFI)
    assert own_addresses() == {"192.0.2.7": "Wi-Fi"}


def test_real_adapters_and_hotspots_are_offered_but_not_a_network_of_one(monkeypatch):
    names = "en0", "wlp2s0", "Ethernet", "vEthernet (External)", "bridge100"
    adapters = {name: f"192.0.2.{at}" for at, name in enumerate(names, 1)}
    have_adapters(monkeypatch, adapters | {"Ethernet 2": "198.51.100.1/255.255.255.255"})
    assert tuple(own_addresses().values()) == names


@pytest.mark.slow
def test_a_link_is_called_lost_while_the_laptop_is_on_another_network(tmp_path, monkeypatch):
    teacher = started(tmp_path)
    # The class stays on loopback. Only what its link says is changed.
    sharing.running_class(tmp_path).link = "http://192.0.2.7:8615/secret/"
    sharing.running_class(tmp_path).sharing["address"] = "192.0.2.7"
    for adapters, reach in ((WIFI, "shared"), ({"Wi-Fi": "192.0.2.9"}, "lost"), (WIFI, "shared")):
        have_adapters(monkeypatch, adapters)
        view = teacher.view
        offered = [address for address, _ in view["choices"]["addresses"]]
        assert (view["reach"], offered) == (reach, ["127.0.0.1", *adapters.values()])
    teacher.do("end")
    assert TeacherAtPage(tmp_path).view["reach"] == "this computer"


@pytest.mark.slow
def test_a_class_outlasts_dropped_connections_and_too_many(tmp_path):
    teacher = started(tmp_path)
    link = teacher.view["link"]["href"]
    place = "127.0.0.1", urlsplit(link).port
    for _ in range(50):
        with socket.create_connection(place) as dropped:
            dropped.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert fetched(link)[0] == 200
    with ExitStack() as crowd:
        for _ in range(520):
            last = crowd.enter_context(socket.create_connection(place, timeout=30))
        assert last.recv(1) == b""

    def is_serving():
        try:
            return fetched(link)[0] == 200
        except ConnectionError:
            return False

    until(is_serving)
    teacher.do("end")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="It lowers a limit in Linux's way")
def test_tablets_that_arrive_together_need_more_than_256_open_files(tmp_path):
    import resource

    usual = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, usual[1]))
    try:
        teacher = started(tmp_path)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, usual)
    link = teacher.view["link"]["href"]
    with ExitStack() as crowd:
        for _ in range(300):
            crowd.enter_context(socket.create_connection(("127.0.0.1", urlsplit(link).port)))
        assert fetched(link)[0] == 200
    teacher.do("end")


def test_ctrl_c_is_kept_from_the_childrens_process_on_windows(tmp_path, monkeypatch):
    def note(_command, **options):
        raise RuntimeError(options["creationflags"])

    monkeypatch.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 512, raising=False)
    monkeypatch.setattr(subprocess, "Popen", note)
    with pytest.raises(RuntimeError, match="512"):
        sharing.start_class(tmp_path, "127.0.0.1")


@pytest.mark.slow
def test_a_folders_name_need_not_fit_the_pipes_encoding(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    with classroom(tmp_path / "Łucja") as (address, process):
        assert fetched(address)[0] == 200
        assert process.stdout.readline().endswith("\\u0141ucja\n")


@pytest.mark.slow
def test_a_port_in_use_is_called_that(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = giza("play", "--folder", tmp_path, "--port", port, XDG_DATA_HOME=str(tmp_path))
    assert f"Cannot use port {port}: it is already in use." in said.stderr


@pytest.mark.slow
def test_the_command_says_when_the_widgets_script_is_missing(tmp_path):
    script = (
        "import jupyter_core.paths as paths, sys; from giza_widget.apps.command import main;"
        "paths.jupyter_path = lambda *_: [sys.argv[1]]; main(['play', '--folder', sys.argv[1]])"
    )
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    options = {"capture_output": True, "text": True, "timeout": 60, "env": environment}
    said = subprocess.run([sys.executable, "-c", script, tmp_path], **options)
    assert (said.returncode, said.stdout) == (1, "")
    assert f"needs anywidget's index.js, which is not in {tmp_path}." in said.stderr
