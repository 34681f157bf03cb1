"""Renders the Jinja templates that each tool keeps in its own `templates` folder."""

import base64

import jinja2

from graze_tools.checkout import ROOT


def svg_source(svg: str) -> str:
    """A drawing as the `src` of an image, in which nothing can run or reach the page."""
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()


def render(template: str, **values: object) -> str:
    """`template` is a path below the checkout. Every value is escaped, so users' text stays text."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(ROOT),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["svg_source"] = svg_source
    environment.filters["thousands"] = "{:,.0f}".format
    return environment.get_template(template).render(values)
