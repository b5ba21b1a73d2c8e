package com.spawnite.wiki.internal.emit.html;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.emit.DataScript;
import com.spawnite.wiki.internal.emit.Emitter;
import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.emit.html.frame.Slots;
import com.spawnite.wiki.internal.emit.html.frame.ThemeFiles;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Reference;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.view.article.Costs;
import com.spawnite.wiki.internal.view.article.RelationSection;
import com.spawnite.wiki.internal.view.page.EntryView;
import com.spawnite.wiki.internal.view.page.LongList;
import com.spawnite.wiki.internal.view.page.PageInfo;
import com.spawnite.wiki.internal.view.page.PageView;
import com.spawnite.wiki.internal.view.page.Views;
import com.spawnite.wiki.internal.view.table.LongTables;
import com.spawnite.wiki.internal.view.table.PagedTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Every HTML page, the data that pages load on demand, the theme, and the sitemap. */
public final class HtmlEmitter implements Emitter {
  static final OutputPath NOT_FOUND = new OutputPath("404.html");

  @Override
  public List<SiteFile> files(Wiki wiki, Problems problems) {
    Views views = new Views(wiki);
    Slots slots = new Slots(wiki, problems);
    LanguageLinks languages = new LanguageLinks(wiki);
    Function<PageInfo, PageHtml> html = info -> new PageHtml(views, slots, languages, info);
    Previews previews = new Previews(views.nodes(), wiki.messages());

    List<SiteFile> files = new ArrayList<>(ThemeFiles.of(wiki, previews.shardCount(), problems));
    files.addAll(previews.files());
    files.addAll(JavadocFiles.of(wiki));
    wiki.kinds().forEach(kind -> sharedPage(kind, html).ifPresent(files::add));
    List<Views.SitePage> pages = new ArrayList<>(views.pages());
    for (LongList list : views.longLists()) {
      pages.addAll(views.pages(list));
      if (list.pageCount() > 1) {
        PageInfo beside = PageInfo.ofList(list.dataUrl(), "");
        files.add(
            DataScript.file(list.dataUrl(), () -> Json.compact(html.apply(beside).tiles(list))));
      }
    }
    String siteUrl = wiki.settings().siteUrl();
    if (siteUrl != null && wiki.languages().isAtRoot()) {
      List<OutputPath> urls = new ArrayList<>();
      for (String language : wiki.languages().all()) {
        pages.forEach(
            page ->
                urls.add(new OutputPath(wiki.languages().folderOf(language) + page.info().url())));
      }
      files.addAll(Sitemap.of(siteUrl, urls));
      PageInfo missing = PageInfo.ofList(NOT_FOUND, wiki.messages().get("not-found"));
      pages.add(new Views.SitePage(missing, PageView.NotFound::new));
    }
    for (PagedTable table : LongTables.of(wiki).all()) {
      files.add(DataScript.file(table.dataUrl(), () -> TableRows.json(table.table())));
      pages.addAll(views.furtherPages(table));
    }
    for (RelationSection section : views.longRelations()) {
      files.add(DataScript.file(requireNonNull(section.dataUrl()), () -> TableRows.json(section)));
    }

    Costs costs = Costs.of(wiki);
    if (!costs.isEmpty()) {
      files.add(
          DataScript.file(
              Costs.URL, () -> costs.json(entry -> TableRows.picture(entry, OutputPath.HOME))));
    }
    slots.fillAll(
        pages.stream().map(Views.SitePage::info).toList(),
        page -> PageHtml.rootOf(page, wiki),
        problems);
    slots.contents().forEach(text -> wiki.assets().useNamedIn(text, SourcePath.ROOT));
    for (Views.SitePage page : pages) {
      files.add(
          SiteFile.text(
              page.info().url(), () -> html.apply(page.info()).render(page.view().get())));
    }
    files.addAll(Forward.pages(wiki, files, problems));
    return files;
  }

  /** Returns a kind's manual page as data, where some of its entries load it. */
  private static Optional<SiteFile> sharedPage(KindNode kind, Function<PageInfo, PageHtml> html) {
    Reference reference = kind.reference();
    if (reference == null) {
      return Optional.empty();
    }
    // Its links must work from any page in the kind's folder, so they start from none of them.
    PageInfo inFolder = PageInfo.ofList(kind.url().withExtension("js"), kind.title());
    return kind.entries().stream()
        .map(EntryView::sharedPageUrl)
        .filter(Objects::nonNull)
        .findFirst()
        .map(
            url ->
                DataScript.file(
                    url, () -> Json.compact(html.apply(inFolder).body(reference.page()))));
  }
}
