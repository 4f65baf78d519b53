package org.madworkbench.app.ui.compare.view;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.UIManager;

/**
 * A view of the canvas to pass on, with all that a reader needs under it.
 *
 * @param table a row of titles, then a row for each image. All columns but the first are numbers or
 *     single words
 * @param remarks lines that follow the table
 */
public record CaptionedView(BufferedImage view, List<List<String>> table, List<String> remarks) {
  // Dark in both themes, like the labels on the pictures.
  private static final Color PAPER = new Color(0x1B1C20);
  private static final Color INK = new Color(0xE8EAEE);
  private static final Color FAINT_INK = new Color(0xA4AAB6);

  /** The caption, with tabs between the table's cells. */
  public String text() {
    return Stream.concat(table.stream().map(row -> String.join("\t", row)), remarks.stream())
        .collect(Collectors.joining("\n", "", "\n"));
  }

  /** The view above its caption, for a screen with this many pixels to the point. */
  public BufferedImage draw(double screenScale) {
    Font font = UIManager.getFont("Label.font");
    font = font.deriveFont((float) (font.getSize2D() * screenScale));
    FontMetrics text =
        prepare(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), font).getFontMetrics();
    int margin = text.getHeight();
    int line = text.getHeight() * 4 / 3;
    List<String> lines =
        remarks.stream()
            .flatMap(remark -> wrapped(remark, text, view.getWidth() - 2 * margin).stream())
            .toList();

    BufferedImage whole =
        new BufferedImage(
            view.getWidth(),
            view.getHeight() + (table.size() + lines.size()) * line + margin * 3 / 2,
            BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = prepare(whole, font);
    graphics.setColor(PAPER);
    graphics.fillRect(0, 0, whole.getWidth(), whole.getHeight());
    graphics.drawImage(view, 0, 0, null);
    graphics.translate(margin, view.getHeight() + margin / 2 + text.getAscent());
    int[] widths = columnWidths(text, view.getWidth() - 2 * margin);
    for (int row = 0; row < table.size(); row++) {
      graphics.setColor(row == 0 ? FAINT_INK : INK);
      drawRow(graphics, table.get(row), widths);
      graphics.translate(0, line);
    }
    graphics.setColor(FAINT_INK);
    for (int i = 0; i < lines.size(); i++) {
      graphics.drawString(lines.get(i), 0, margin / 3 + i * line);
    }
    graphics.dispose();
    return whole;
  }

  private static Graphics2D prepare(BufferedImage image, Font font) {
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    graphics.setFont(font);
    return graphics;
  }

  /** The names give way where there is too little room. */
  private int[] columnWidths(FontMetrics text, int room) {
    int[] widths = new int[table.get(0).size()];
    for (List<String> row : table) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], text.stringWidth(row.get(i)) + text.getHeight());
      }
    }
    widths[0] -= Math.max(0, IntStream.of(widths).sum() - room);
    return widths;
  }

  private static void drawRow(Graphics2D graphics, List<String> cells, int[] widths) {
    FontMetrics text = graphics.getFontMetrics();
    graphics.drawString(Annotations.shortened(cells.get(0), text, widths[0]), 0, 0);
    for (int i = 1, right = widths[0]; i < widths.length; i++) {
      right += widths[i];
      graphics.drawString(cells.get(i), right - text.stringWidth(cells.get(i)), 0);
    }
  }

  private static List<String> wrapped(String remark, FontMetrics text, int room) {
    List<String> lines = new ArrayList<>();
    for (String word : remark.split(" ", -1)) {
      int last = lines.size() - 1;
      if (last >= 0 && text.stringWidth(lines.get(last) + " " + word) <= room) {
        lines.set(last, lines.get(last) + " " + word);
      } else {
        lines.add(word);
      }
    }
    return lines;
  }
}
