package org.madworkbench.gate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.madworkbench.io.WholeFile;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.table.Row;

/** Score rows as the test results that build servers read: one test case for each pair. */
public final class JUnitXml {
  /** What XML 1.0, section 2.2, cannot hold even as a reference. */
  private static final Pattern FORBIDDEN =
      Pattern.compile("[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

  private JUnitXml() {}

  /**
   * Creates or replaces {@code file}. A row that fails the gate is a failure, and an unscored one
   * an error.
   */
  public static void write(Path file, String title, List<Row> rows, Gate gate) {
    WholeFile.write(
        file,
        out -> {
          try {
            XMLStreamWriter xml =
                XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeCharacters("\n");
            writeSuite(xml, title, rows, gate);
            xml.writeCharacters("\n");
            xml.flush();
          } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
          }
        });
  }

  private static void writeSuite(XMLStreamWriter xml, String title, List<Row> rows, Gate gate)
      throws XMLStreamException {
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", legal(title));
    xml.writeAttribute("tests", Integer.toString(rows.size()));
    xml.writeAttribute("failures", count(rows, row -> !gate.failures(row).isEmpty()));
    xml.writeAttribute("errors", count(rows, row -> !cell(row, ScoreRow.ERROR).isEmpty()));
    for (Row row : rows) {
      xml.writeCharacters("\n  ");
      xml.writeStartElement("testcase");
      xml.writeAttribute("classname", legal(title));
      xml.writeAttribute("name", legal(ScoreRow.image(row)));
      writeProblem(xml, "error", cell(row, ScoreRow.ERROR), row);
      writeProblem(xml, "failure", String.join("; ", gate.failures(row)), row);
      xml.writeEndElement();
    }
    xml.writeCharacters("\n");
    xml.writeEndElement();
  }

  private static void writeProblem(XMLStreamWriter xml, String kind, String message, Row row)
      throws XMLStreamException {
    if (message.isEmpty()) {
      return;
    }
    xml.writeStartElement(kind);
    xml.writeAttribute("message", legal(message));
    // Some servers show only the attribute, and others only the text.
    xml.writeCharacters(legal(message));
    for (String column : List.of(ScoreRow.REFERENCE, ScoreRow.NOTES)) {
      if (!cell(row, column).isEmpty()) {
        xml.writeCharacters(legal("\n" + column + ": " + cell(row, column)));
      }
    }
    xml.writeEndElement();
  }

  private static String count(List<Row> rows, Predicate<Row> test) {
    return Long.toString(rows.stream().filter(test).count());
  }

  private static String cell(Row row, String column) {
    return row.get(column).plain();
  }

  private static String legal(String text) {
    return FORBIDDEN.matcher(text).replaceAll("?");
  }
}
