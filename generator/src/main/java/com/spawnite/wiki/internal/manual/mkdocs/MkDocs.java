package com.spawnite.wiki.internal.manual.mkdocs;

import static java.util.Objects.requireNonNullElse;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.graph.nav.Flavour;
import com.spawnite.wiki.internal.graph.nav.Manual;
import com.spawnite.wiki.internal.graph.nav.Nav;
import com.spawnite.wiki.internal.graph.nav.NavData;
import com.spawnite.wiki.internal.graph.nav.Tool;
import com.spawnite.wiki.internal.markdown.scan.PageInput;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.value.Values;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads {@code mkdocs.yml}, and the files of awesome-pages and awesome-nav. */
public final class MkDocs implements Flavour {
  @Override
  public boolean read(Manual manual) {
    boolean hasFolders = manual.readFolders(MkDocs::folder, ".pages", ".nav.yml");
    for (SourcePath file : manual.near("mkdocs.yml", "mkdocs.yaml")) {
      DataNode config = manual.data(file);
      if (manual.top.equals(
          file.parent().resolve(requireNonNullElse(config.get("docs_dir").text(), "docs")))) {
        manual.withheld.addPartials(config.get("exclude_docs").texts());
        manual.withheld.addDrafts(config.get("draft_docs").texts());
        Function<SourcePath, String> address =
            config.get("use_directory_urls").flag(true)
                ? Tool.Addressing::asFolder
                : Tool.Addressing::asFile;
        manual.addresses((page, front) -> address.apply(page));
        optionsOf(config.get("plugins"), "redirects")
            .get("redirect_maps")
            .fields()
            .forEach(
                line ->
                    manual.redirect(
                        address.apply(new SourcePath(line.key())),
                        String.valueOf(line.value()),
                        line.place()));
        DataNode snippets = optionsOf(config.get("markdown_extensions"), "pymdownx.snippets");
        manual.rewrite(
            new Snippets(
                Stream.concat(snippets.get("base_path").texts().stream(), Stream.of("."))
                    .map(file.parent()::reach)
                    .toList(),
                snippets.get("auto_append").texts()));
        manual.offer(NavData.rows(config.get(config.get("nav").isPresent() ? "nav" : "pages")));
        return true;
      }
    }
    return hasFolders;
  }

  /** Finds the options of a plugin or an extension, which may be in a list or in an object. */
  private static DataNode optionsOf(DataNode all, String name) {
    return DataNode.quiet(all.value()).items().stream()
        .filter(item -> Values.object(item.value()).get(name) instanceof Map<?, ?>)
        .map(item -> item.get(name))
        .findFirst()
        .orElse(DataNode.quiet(null));
  }

  /**
   * Finds each snippet under the first of the base folders that has it, and adds those that every
   * page gets.
   */
  private record Snippets(List<SourcePath> bases, List<String> appended) implements Tool.Rewrite {
    private static final Pattern NAME =
        Pattern.compile("(?m)^([ \\t>]*+-++8<-++ ++[\"'])([^\"':;\\n]++)");

    @Override
    public String apply(String text, SourcePath file, FileTree files) {
      String whole =
          text
              + appended.stream()
                  .map(name -> "\n\n--8<-- \"" + name + "\"\n")
                  .collect(Collectors.joining());
      return NAME.matcher(whole)
          .replaceAll(
              found ->
                  Matcher.quoteReplacement(
                      found.group(1)
                          + bases.stream()
                              .map(base -> base.reach(found.group(2)))
                              .filter(files::isFile)
                              .map(SourcePath::value)
                              .findFirst()
                              .orElse(found.group(2))));
    }
  }

  private static Nav.Section folder(DataNode file) {
    boolean isArranged = !file.get("nav").isPresent() && file.get("arrange").isPresent();
    List<Nav.Row> rows = NavData.rows(file.get(isArranged ? "arrange" : "nav"));
    if (isArranged) {
      rows.add(new Nav.Row(null, Nav.REST, List.of(), file.place()));
    }
    return NavData.section(file, "title", rows);
  }

  @Override
  public Order order() {
    return Order.PAGES_BY_FILE_THEN_FOLDERS;
  }

  @Override
  public Set<PageInput.Quirk> quirks() {
    return Set.of(PageInput.Quirk.BARE_FRONT_MATTER);
  }
}
