export const limits = {
  textLength: 10_000,
  nameLength: 60,
  messageBytes: 64 * 1024,
  sheetImportBytes: 1024 * 1024,
  /** All the sheets of one table, as JSON. */
  tableSheetBytes: 1024 * 1024,
  compendiumEntries: 500,
  /** A compendium and one of its entries, as JSON. */
  compendiumBytes: 256 * 1024,
  entryBytes: 8 * 1024,
  entryNoteLength: 300,
  /** Each takes a few patches, and a journal entry holds only so many. */
  entriesPerEdit: 100,
  archiveBytes: 50 * 1024 * 1024,
  /** An archive's entries and pictures. */
  archivePieces: 400_000,
  /** A table's journal, checkpoints and pictures. */
  tableBytes: 32 * 1024 * 1024,
  /** From this share of it, in percent, GMs are warned. */
  nearlyFull: 80,
  /** For each address. */
  playBytesPerHour: 20 * 1024 * 1024,
  tableBytesPerDay: 200 * 1024 * 1024,
  portraitBytes: 64 * 1024,
  mapPictureBytes: 2 * 1024 * 1024,
  /** Different pictures kept by one table. Replaced ones count, since undo and replay still show them. */
  portraits: 300,
  /** Squares across a map, and down it. */
  mapSide: 100,
  /** Squares in one walk, and in one stroke of paint. */
  pathLength: 1_000,
  strokeLength: 4_000,
  expressionLength: 200,
  bracketDepth: 20,
  dice: 1_000,
  sides: 10_000,
  fighters: 200,
  seats: 100,
  spectators: 2_000,
  nicknameLength: 24,
  audienceLineLength: 200,
  /** The lines of the audience's stream that are kept. */
  audienceLines: 50,
  /** For each connection. */
  audienceMessagesPerSecond: 5,
  /** One spectator's `react` messages, and the taps in each. */
  reactionsPerSecond: 2,
  tapsPerMessage: 5,
  /** In ten seconds, on one server. */
  linesPerSpectator: 3,
  linesPerAddress: 10,
  linesPerTable: 40,
  /** For one fight, on one server. */
  picksPerAddress: 20,
  /** On one server. */
  connectionsPerSeat: 20,
  /** Entries in one list of a sheet, conditions on one fighter, and copies in one go. */
  listLength: 40,
  /** Events, patches or dice in one entry of an archive. */
  itemsPerEntry: 4_000,
  /** Deadlines missed in a row, after which a table pauses. */
  missedDeadlines: 3,
  devicesPerSeat: 10,
  /** New webhooks, Discord ids and push subscriptions, for each address. */
  contactsPerHour: 120,
  /** In a community. */
  members: 2_000,
  referees: 20,
  entrants: 64,
  tournamentsUnderWay: 10,
  /** For each member. */
  characters: 20,
  openChallenges: 20,
  duelsUnderWay: 20,
  openTables: 10,
  /** One character's, as JSON. */
  characterBytes: 32 * 1024,
  /** For each key at each address. */
  communityCommandsPerMinute: 120,
  commandsPerSecond: 20,
  tablesPerHour: 60,
  wrongKeysPerMinute: 60,
} as const;
