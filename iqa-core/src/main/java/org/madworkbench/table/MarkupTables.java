package org.madworkbench.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A table to paste into a paper or a page. Whatever its cells hold stays text. */
final class MarkupTables {
  private static final Map<String, String> LATEX_SYMBOLS =
      Map.of(
          "\\", "\\textbackslash{}",
          "~", "\\textasciitilde{}",
          "^", "\\textasciicircum{}",
          "<", "\\textless{}",
          ">", "\\textgreater{}",
          "|", "\\textbar{}",
          // These two would be read as part of the line break before them.
          "[", "{[}",
          "*", "{*}",
          "-", "-{}");
  private static final Pattern LATEX_SPECIAL = Pattern.compile("[\\\\~^<>|\\[*&%$#_{}]|-(?=-)");

  /** An underscore inside a word starts no emphasis (CommonMark, section 6.2). */
  private static final Pattern MARKDOWN_SPECIAL =
      Pattern.compile("[\\\\`*\\[\\]<>|&~$]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})");

  private MarkupTables() {}

  /** A {@code tabular} that needs no package. */
  static String latex(Table table) {
    List<ShownColumn> columns = escaped(table, MarkupTables::latex);
    List<String> lines = new ArrayList<>();
    lines.add(
        columns.stream()
            .map(column -> column.numeric() ? "r" : "l")
            .collect(Collectors.joining("", "\\begin{tabular}{", "}")));
    lines.add("\\hline");
    ShownColumn.lines(columns, table.rows().size() + 1, " & ")
        .forEach(line -> lines.add(line + " \\\\"));
    lines.add(3, "\\hline");
    return String.join("\n", lines) + "\n\\hline\n\\end{tabular}\n";
  }

  /** A table as GitHub and Pandoc read it. */
  static String markdown(Table table) {
    List<ShownColumn> columns =
        escaped(table, text -> MARKDOWN_SPECIAL.matcher(text).replaceAll("\\\\$0"));
    List<String> lines =
        new ArrayList<>(ShownColumn.lines(columns, table.rows().size() + 1, " | "));
    lines.add(
        1,
        columns.stream()
            .map(
                column ->
                    "-".repeat(Math.max(1, column.width() - 1)) + (column.numeric() ? ":" : "-"))
            .collect(Collectors.joining(" | ")));
    return lines.stream().map(line -> "| " + line + " |\n").collect(Collectors.joining());
  }

  private static List<ShownColumn> escaped(Table table, UnaryOperator<String> escape) {
    return ShownColumn.of(table).stream().map(column -> column.escaped(escape)).toList();
  }

  private static String latex(String text) {
    String escaped =
        LATEX_SPECIAL
            .matcher(text)
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(
                        LATEX_SYMBOLS.getOrDefault(found.group(), "\\" + found.group())));
    return escaped.replaceFirst("^-(?=\\d)", "\\$-\\$");
  }
}
