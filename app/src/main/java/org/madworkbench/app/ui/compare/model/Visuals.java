package org.madworkbench.app.ui.compare.model;

import java.util.Map;
import org.madworkbench.app.ui.compare.view.MapPyramid;

/**
 * What it takes to look at one pair: both images over the background that they were scored on, and
 * the maps, which come in as the pair is scored. The difference is the last.
 */
record Visuals(
    Source.Content content,
    Rendition reference,
    Rendition distorted,
    Map<MapKind, MapPyramid> maps,
    Sizes sizes) {}
