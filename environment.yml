# From the project's root:  conda env create -f environment.yml  (or micromamba, or mamba)
name: tall-grass
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - nodejs>=20
  - anywidget=0.11.0
  - beautifulsoup4>=4.13,<5
  - cloudpickle=3.1
  - filelock>=3.16,<4
  - hatchling>=1.27,<2
  - ipywidgets=8.1.9
  - jupyter-book=1.0.4.post1
  - markdownify>=1.2,<2
  - markupsafe=3
  - myst-nb=1.4
  - nbval=0.11.0
  - platformdirs=4
  - plotly=7.1
  - psutil=7
  - pytest
  - pyyaml=6
  - segno=1.6
  - sympy=1.14
  - tinycss2>=1.4,<2
  - websockets=15
  - pip
  - pip:
      # conda-forge lacks these, or is behind requirements.lock.
      - amqtt==0.12.*
      - jupyterlab==4.7.*
      - jupyterlab-myst==2.7.*
      - loky==3.7.*
      - --editable .
