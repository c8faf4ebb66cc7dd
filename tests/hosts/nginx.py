"""Debian's nginx with the settings that it comes with, but for its paths and its address."""

import getpass
import re
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.browser.servers import AS_ROOT, free_port, program, serving


@contextmanager
def nginx(root, rules="", *, is_secure=False):
    """Yields its address. `rules` go in its server block."""
    binary = Path(program("nginx", install="apt install nginx")).resolve()
    installed, port = binary.parents[2] / "etc/nginx", free_port()
    with tempfile.TemporaryDirectory() as scratch:
        if is_secure:
            make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key -out cert"
            subprocess.run(make.split(), cwd=scratch, check=True, capture_output=True)
            rules += "ssl_certificate cert; ssl_certificate_key key;"
        kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
        server = "".join(f"{kind}_temp_path {scratch}/{kind};" for kind in kinds)
        server += f"server {{ listen 127.0.0.1:{port} {'ssl' * is_secure}; root {root}; {rules} }}"
        settings = (installed / "nginx.conf").read_text()
        for theirs, ours in (
            (r"user \S+;", f"user {getpass.getuser()};" * bool(AS_ROOT)),
            (r"/run|/var/log/nginx", scratch),
            (r"include /etc/nginx/sites-enabled/\*;", server),
            (r"include /etc/nginx/(modules-enabled|conf\.d).*", ""),
            (r"/etc/nginx(?=/mime)", str(installed)),
        ):
            settings = re.sub(theirs, ours, settings)
        Path(scratch, "nginx.conf").write_text(settings)
        command = [binary, "-c", f"{scratch}/nginx.conf", "-e", "stderr", "-g", "daemon off;"]
        with serving(command, Path(scratch), port):
            yield f"http{'s' * is_secure}://127.0.0.1:{port}"
