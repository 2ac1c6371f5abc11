title: Tall Grass
author: The Tall Grass contributors
only_build_toc_files: false  # a page left out of _toc.yml is then a warning, and so an error
exclude_patterns: [".*", "**/.*", _build, docs, rules_lib, tests]

execute:
  execute_notebooks: "force"
  timeout: 120

sphinx:
  config:
    # Jupyter Book's other default extensions add scripts that this book's theme has no use for.
    extensions:
      [myst_nb, jupyter_book, sphinx_comments, sphinx_external_toc, rules_lib.publishing.extension]
    include_patterns: ["book/**.ipynb"]
    html_theme: _theme
    html_theme_path: [book]
    html_theme_options: {}
    html_static_path: [book/_static]
    html_copy_source: false
    html_use_index: false
    html_domain_indices: false
    use_jupyterbook_latex: false
    use_multitoc_numbering: false
    default_role: code
    add_module_names: false
    toc_object_entries: false
    myst_heading_anchors: 3
    myst_enable_extensions: [colon_fence]
    nb_execution_mode: inline  # {eval} needs the page's kernel while its prose is read
    nb_execution_raise_on_error: true
    nb_eval_name_regex: ".+"
    nb_output_stderr: error
    nb_remove_code_source: true
    nb_ipywidgets_js: {}
    nb_render_plugin: tall-grass
    nb_mime_priority_overrides: [[html, application/vnd.plotly.v1+json, 0]]
