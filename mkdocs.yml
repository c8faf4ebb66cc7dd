site_name: x
site_dir: dist/manual
