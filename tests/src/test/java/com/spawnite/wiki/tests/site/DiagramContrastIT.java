package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.spawnite.wiki.testing.Game;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Judges every type of diagram in every scheme by the pixels that are painted. */
class DiagramContrastIT extends Reading {
  private static final int TYPES = 29;
  private static final double LABEL = 4.5;

  /** Grid lines are meant to be faint, so a line need only be plain to see. */
  private static final double LINE = 1.25;

  /** Lists the middle and the colour of each label, and a few points on each line. */
  private static final String MARKS =
      """
      () => [...document.querySelectorAll('.diagram svg :not(style, defs *, marker *)')].flatMap(element => {
        if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return [];
        const style = getComputedStyle(element);
        const type = element.closest('.diagram').previousElementSibling.id;
        const at = ({ x, y }) => [Math.floor(x + scrollX), Math.floor(y + scrollY)];
        const text = [...element.childNodes].find(node => node instanceof Text && node.data.trim());
        if (text) {
          const range = new Range();
          range.selectNode(text);
          const { x, y, width, height } = range.getBoundingClientRect();
          const [r, g, b] = (element instanceof SVGElement ? style.fill : style.color).match(/[\\d.]+/g);
          element.dataset.mark = 'label';
          const points = [at({ x: x + width / 2, y: y + height / 2 })];
          return width ? [{ name: `${type} "${text.data}"`, ink: r << 16 | g << 8 | b, points }] : [];
        }
        const isLine = element instanceof SVGLineElement
          || element instanceof SVGGeometryElement && (style.fill === 'none' || style.fillOpacity <= 0.1);
        if (!isLine || style.stroke === 'none' || !parseFloat(style.strokeWidth) || !element.getTotalLength()) return [];
        element.dataset.mark = 'line';
        // A diagram is painted from a whole pixel, and half a pixel is enough to miss a thin line.
        const { left, top } = element.closest('.diagram > svg').getBoundingClientRect();
        const painted = new DOMMatrix().translate(Math.round(left) - left, Math.round(top) - top)
          .multiply(element.getScreenCTM());
        const points = Array.from({ length: 23 }, (_, i) =>
          at(painted.transformPoint(element.getPointAtLength(element.getTotalLength() * i / 22))))
          .filter(([x]) => x >= 0 && x < innerWidth);
        return points.length ? [{ name: `${type} ${element.outerHTML.slice(0, 150)}`, points }] : [];
      })""";

  private static final String HIDE_MARKS =
      """
      [data-mark=label] { -webkit-text-fill-color: transparent; fill-opacity: 0 !important }
      [data-mark=line] { visibility: hidden }""";

  @Test
  void everyLabelAndLineStandsOutFromWhatIsUnderIt(@TempDir Path folder) throws IOException {
    Game game = Game.copyOf("tests/fixtures/diagrams", folder);
    game.build();
    Page page =
        tabs.open(
            game.site().resolve("guides/types.html").toUri().toString(),
            options -> options.setViewportSize(940, HEIGHT));
    page.addStyleTag(
        new Page.AddStyleTagOptions().setContent(".diagram > svg { min-width: 0 !important }"));
    List<String> faint = new ArrayList<>();

    for (String scheme : List.of("light", "dark", "contrast")) {
      page.getByLabel("Colour scheme").selectOption(scheme);
      awaitDiagrams(page);
      expect(page, "[data-state=drawn]").hasCount(TYPES);
      page.evaluate("scrollTo(0, 0)");
      List<?> marks = (List<?>) page.evaluate(MARKS);
      assertThat(marks).hasSizeGreaterThan(10 * TYPES);
      BufferedImage with = picture(page, "");
      BufferedImage without = picture(page, HIDE_MARKS);
      for (Object each : marks) {
        Map<?, ?> mark = (Map<?, ?>) each;
        Integer ink = (Integer) mark.get("ink");
        double best = 1;
        for (Object point : (List<?>) mark.get("points")) {
          int x = (Integer) ((List<?>) point).get(0);
          int y = (Integer) ((List<?>) point).get(1);
          best =
              Math.max(best, contrast(ink == null ? with.getRGB(x, y) : ink, without.getRGB(x, y)));
        }
        if (best < (ink == null ? LINE : LABEL)) {
          faint.add("%n%s %.2f %s".formatted(scheme, best, mark.get("name")));
        }
      }
    }

    assertThat(faint).isEmpty();
  }

  private static BufferedImage picture(Page page, String style) throws IOException {
    byte[] png = page.screenshot(new Page.ScreenshotOptions().setFullPage(true).setStyle(style));
    return ImageIO.read(new ByteArrayInputStream(png));
  }

  private static double contrast(int one, int other) {
    double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return Math.max(ratio, 1 / ratio);
  }

  private static double luminance(int rgb) {
    return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
  }

  private static double linear(int channel) {
    double value = (channel & 255) / 255.0;
    return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
  }
}
