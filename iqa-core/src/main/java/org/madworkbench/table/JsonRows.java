package org.madworkbench.table;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;

/** JSON, one object at a time. */
public final class JsonRows {
  private static final JsonFactory JSON = new JsonFactory();

  private JsonRows() {}

  /** The row as an object on one line, with every column as a key and no line feed. */
  public static String object(List<String> columns, Row row) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(text)) {
      json.writeStartObject();
      for (String column : columns) {
        json.writeFieldName(column);
        write(row.get(column), json);
      }
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(Cell cell, JsonGenerator json) throws IOException {
    String plain = cell.plain();
    if (cell instanceof Cell.Text
        || (cell instanceof Cell.Real real && Double.isInfinite(real.value()))) {
      json.writeString(plain);
    } else if (plain.isEmpty()) {
      json.writeNull();
    } else {
      json.writeRawValue(plain);
    }
  }
}
