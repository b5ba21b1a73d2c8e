// What an earlier run installed would hide a module that is not found in the reactor.
for (module in ['reactor', 'reactor-engine', 'reactor-tools', 'reactor-game']) {
  assert new File(localRepositoryPath, "it/$module").deleteDir()
}
