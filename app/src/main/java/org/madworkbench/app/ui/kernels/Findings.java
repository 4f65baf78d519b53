package org.madworkbench.app.ui.kernels;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jfree.chart.JFreeChart;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.table.Row;

/**
 * What an experiment has found so far.
 *
 * @param chartRows how many labelled rows the chart needs room for
 * @param columns those of the rows that the window shows, separated by spaces
 */
record Findings(
    Supplier<JFreeChart> chart,
    int chartRows,
    List<Row> rows,
    String columns,
    Map<Variant, String> buildLogs) {}
