-- CreateEnum
CREATE TYPE "ThresholdSource" AS ENUM ('run', 'ownDays', 'otherStocks');

-- CreateEnum
CREATE TYPE "Decision" AS ENUM ('confirmed', 'dismissed');

-- CreateTable
CREATE TABLE "Scan" (
    "id" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "from" TEXT,
    "to" TEXT,
    "alertsPerDay" DOUBLE PRECISION NOT NULL,
    "requestedBackend" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Scan_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ScanStock" (
    "id" TEXT NOT NULL,
    "scanId" TEXT NOT NULL,
    "stockId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "status" "Status" NOT NULL DEFAULT 'queued',
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "error" TEXT,
    "version" TEXT,
    "dates" TEXT[],
    "days" INTEGER NOT NULL,
    "trainedDays" TEXT[],
    "thresholdSource" "ThresholdSource" NOT NULL,
    "thresholdDays" TEXT[],
    "calibrationDays" TEXT[],
    "calibration" BYTEA,
    "threshold" DOUBLE PRECISION,
    "measuredDays" DOUBLE PRECISION,
    "scannedDays" INTEGER NOT NULL DEFAULT 0,
    "scannedEvents" BIGINT NOT NULL DEFAULT 0,
    "keptAlerts" INTEGER NOT NULL DEFAULT 0,
    "omittedAlerts" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "ScanStock_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Alert" (
    "id" TEXT NOT NULL,
    "scanId" TEXT NOT NULL,
    "scanStockId" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "firstNs" BIGINT NOT NULL,
    "lastNs" BIGINT NOT NULL,
    "events" INTEGER NOT NULL,
    "score" DOUBLE PRECISION NOT NULL,
    "onTrainingDay" BOOLEAN NOT NULL,
    "onThresholdDay" BOOLEAN NOT NULL,
    "decision" "Decision",

    CONSTRAINT "Alert_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AlertEvidence" (
    "alertId" TEXT NOT NULL,
    "books" BYTEA NOT NULL,
    "events" BYTEA,
    "scores" DOUBLE PRECISION[],
    "flaggedStart" INTEGER NOT NULL,
    "flaggedEnd" INTEGER NOT NULL,

    CONSTRAINT "AlertEvidence_pkey" PRIMARY KEY ("alertId")
);

-- CreateTable
CREATE TABLE "Verdict" (
    "id" SERIAL NOT NULL,
    "alertId" TEXT NOT NULL,
    "decision" "Decision" NOT NULL,
    "comment" TEXT NOT NULL,
    "author" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Verdict_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Scan_createdAt_idx" ON "Scan"("createdAt");

-- CreateIndex
CREATE INDEX "Scan_runId_idx" ON "Scan"("runId");

-- CreateIndex
CREATE INDEX "ScanStock_stockId_idx" ON "ScanStock"("stockId");

-- CreateIndex
CREATE INDEX "ScanStock_status_idx" ON "ScanStock"("status");

-- CreateIndex
CREATE UNIQUE INDEX "ScanStock_scanId_position_key" ON "ScanStock"("scanId", "position");

-- CreateIndex
CREATE INDEX "Alert_scanId_score_firstNs_id_idx" ON "Alert"("scanId", "score" DESC, "firstNs", "id");

-- CreateIndex
CREATE INDEX "Alert_scanStockId_idx" ON "Alert"("scanStockId");

-- CreateIndex
CREATE INDEX "Verdict_alertId_idx" ON "Verdict"("alertId");

-- AddForeignKey
ALTER TABLE "Scan" ADD CONSTRAINT "Scan_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ScanStock" ADD CONSTRAINT "ScanStock_scanId_fkey" FOREIGN KEY ("scanId") REFERENCES "Scan"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ScanStock" ADD CONSTRAINT "ScanStock_stockId_fkey" FOREIGN KEY ("stockId") REFERENCES "Stock"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Alert" ADD CONSTRAINT "Alert_scanId_fkey" FOREIGN KEY ("scanId") REFERENCES "Scan"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Alert" ADD CONSTRAINT "Alert_scanStockId_fkey" FOREIGN KEY ("scanStockId") REFERENCES "ScanStock"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AlertEvidence" ADD CONSTRAINT "AlertEvidence_alertId_fkey" FOREIGN KEY ("alertId") REFERENCES "Alert"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Verdict" ADD CONSTRAINT "Verdict_alertId_fkey" FOREIGN KEY ("alertId") REFERENCES "Alert"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
