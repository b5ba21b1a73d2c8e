package com.spawnite.wiki.tests.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.spawnite.wiki.testing.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

/** Gives the maps' flowcharts to the Mermaid that the site ships. */
class FlowchartIT extends Reading {
  @Test
  void mermaidParsesEveryMapOfTheSamplesAndDrawsAwkwardNamesAsWritten() throws IOException {
    List<String> charts = new ArrayList<>();
    for (Sites site : List.of(Sites.LANTERNFALL, Sites.ENGINE, Sites.HOSTILE)) {
      charts.addAll(flowchartsUnder(site.folder()));
    }
    charts.addAll(flowchartsUnder(Sites.MEADOW.folder().resolve("school")));
    charts.addAll(flowchartsUnder(Repository.path("samples/ashley-arena/target/dist/wiki")));
    Page page = open("machine:round");
    awaitDiagrams(page);

    Object refused =
        page.evaluate(
            """
            async charts => {
              // As another host has it, with Mermaid's own limits.
              mermaid.initialize({ startOnLoad: false });
              const refused = [];
              for (const chart of charts) await mermaid.parse(chart).catch(error => refused.push(chart + error));
              return refused;
            }""",
            charts);

    assertThat(charts).hasSizeGreaterThan(180);
    assertThat((List<?>) refused).isEmpty();
    assertThat(drawn(page, Sites.MEADOW, "school:" + Sites.AXE)).contains(Sites.AXE + " School");
    assertThat(drawn(page, Sites.HOSTILE, "thing:plain"))
        .contains(HostileGame.text("site"), HostileGame.text("title"), HostileGame.text("everse"));
    go(page, "school:" + Sites.AXE);
    expect(page, ".centre b").hasText(Sites.AXE);
  }

  private static String drawn(Page page, Sites site, String entry) throws IOException {
    return (String)
        page.evaluate(
            """
            async chart => {
              const holder = document.createElement('div');
              holder.innerHTML = (await mermaid.render('chart', chart)).svg;
              return holder.textContent;
            }""",
            flowchartsUnder(site.folder().resolve(site.address(entry))).get(0));
  }

  private static List<String> flowchartsUnder(Path path) throws IOException {
    List<String> charts = new ArrayList<>();
    try (Stream<Path> files = Files.walk(path)) {
      for (Path file : files.filter(file -> file.toString().endsWith(".html")).toList()) {
        Jsoup.parse(file)
            .select(".map-copy template")
            .forEach(chart -> charts.add(chart.wholeText()));
      }
    }
    assertThat(charts).as("the maps of %s", path).isNotEmpty();
    return charts;
  }
}
