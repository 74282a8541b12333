-- CreateEnum
CREATE TYPE "TickSource" AS ENUM ('given', 'inferred', 'table');

-- CreateEnum
CREATE TYPE "Stream" AS ENUM ('books', 'queues', 'events');

-- CreateEnum
CREATE TYPE "Status" AS ENUM ('queued', 'running', 'finished', 'failed', 'cancelled');

-- CreateTable
CREATE TABLE "Stock" (
    "id" TEXT NOT NULL,
    "symbol" TEXT NOT NULL,
    "sector" TEXT,
    "zone" TEXT NOT NULL,
    "tick" TEXT NOT NULL,
    "tickSource" "TickSource" NOT NULL,
    "simulated" BOOLEAN NOT NULL DEFAULT false,
    "simulation" JSONB,
    "informedBrokers" INTEGER[] DEFAULT ARRAY[]::INTEGER[],
    "brokers" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Stock_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StockDay" (
    "id" TEXT NOT NULL,
    "stockId" TEXT,
    "importId" TEXT NOT NULL,
    "stream" "Stream" NOT NULL,
    "date" TEXT NOT NULL,
    "ticks" INTEGER NOT NULL DEFAULT 0,
    "unusableTicks" INTEGER NOT NULL DEFAULT 0,
    "levels" INTEGER NOT NULL DEFAULT 0,
    "brokers" INTEGER[] DEFAULT ARRAY[]::INTEGER[],
    "firstNs" BIGINT NOT NULL DEFAULT 0,
    "lastNs" BIGINT NOT NULL DEFAULT 0,
    "digest" TEXT NOT NULL DEFAULT '',
    "replacedAt" TIMESTAMPTZ(3),

    CONSTRAINT "StockDay_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Block" (
    "dayId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "firstNs" BIGINT NOT NULL,
    "lastNs" BIGINT NOT NULL,
    "ticks" INTEGER NOT NULL,
    "data" BYTEA NOT NULL,

    CONSTRAINT "Block_pkey" PRIMARY KEY ("dayId","position")
);

-- CreateTable
CREATE TABLE "Broker" (
    "number" INTEGER NOT NULL,
    "name" TEXT NOT NULL,

    CONSTRAINT "Broker_pkey" PRIMARY KEY ("number")
);

-- CreateTable
CREATE TABLE "ListedSector" (
    "symbol" TEXT NOT NULL,
    "sector" TEXT NOT NULL,

    CONSTRAINT "ListedSector_pkey" PRIMARY KEY ("symbol")
);

-- CreateTable
CREATE TABLE "Import" (
    "id" TEXT NOT NULL,
    "status" "Status" NOT NULL DEFAULT 'queued',
    "fileNames" TEXT[],
    "progress" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "ticksRead" BIGINT NOT NULL DEFAULT 0,
    "error" TEXT,
    "errorCode" TEXT,
    "stocks" JSONB NOT NULL DEFAULT '[]',
    "brokerNames" INTEGER NOT NULL DEFAULT 0,
    "sectors" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Import_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Experiment" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "study" TEXT NOT NULL,
    "spec" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Experiment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Run" (
    "id" TEXT NOT NULL,
    "experimentId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "stockId" TEXT NOT NULL,
    "settings" JSONB NOT NULL,
    "requestedBackend" TEXT NOT NULL,
    "status" "Status" NOT NULL DEFAULT 'queued',
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "step" INTEGER NOT NULL DEFAULT 0,
    "plannedSteps" INTEGER NOT NULL DEFAULT 0,
    "error" TEXT,
    "result" JSONB,
    "dataFingerprint" TEXT,
    "version" TEXT,
    "startedAt" TIMESTAMPTZ(3),
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Run_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CurvePoint" (
    "runId" TEXT NOT NULL,
    "trial" INTEGER NOT NULL DEFAULT 0,
    "step" INTEGER NOT NULL,
    "epoch" DOUBLE PRECISION NOT NULL,
    "trainSeconds" DOUBLE PRECISION NOT NULL,
    "trainLoss" DOUBLE PRECISION NOT NULL,
    "validationLoss" DOUBLE PRECISION NOT NULL,
    "validationF1" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "CurvePoint_pkey" PRIMARY KEY ("runId","step")
);

-- CreateTable
CREATE TABLE "RunWeights" (
    "runId" TEXT NOT NULL,
    "safetensors" BYTEA NOT NULL,

    CONSTRAINT "RunWeights_pkey" PRIMARY KEY ("runId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Stock_symbol_key" ON "Stock"("symbol");

-- CreateIndex
CREATE INDEX "StockDay_importId_idx" ON "StockDay"("importId");

-- CreateIndex
CREATE UNIQUE INDEX "StockDay_stockId_stream_date_key" ON "StockDay"("stockId", "stream", "date");

-- CreateIndex
CREATE INDEX "Import_status_idx" ON "Import"("status");

-- CreateIndex
CREATE INDEX "Experiment_createdAt_idx" ON "Experiment"("createdAt");

-- CreateIndex
CREATE INDEX "Run_stockId_idx" ON "Run"("stockId");

-- CreateIndex
CREATE INDEX "Run_status_idx" ON "Run"("status");

-- CreateIndex
CREATE UNIQUE INDEX "Run_experimentId_position_key" ON "Run"("experimentId", "position");

-- AddForeignKey
ALTER TABLE "StockDay" ADD CONSTRAINT "StockDay_stockId_fkey" FOREIGN KEY ("stockId") REFERENCES "Stock"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StockDay" ADD CONSTRAINT "StockDay_importId_fkey" FOREIGN KEY ("importId") REFERENCES "Import"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Block" ADD CONSTRAINT "Block_dayId_fkey" FOREIGN KEY ("dayId") REFERENCES "StockDay"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_experimentId_fkey" FOREIGN KEY ("experimentId") REFERENCES "Experiment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_stockId_fkey" FOREIGN KEY ("stockId") REFERENCES "Stock"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CurvePoint" ADD CONSTRAINT "CurvePoint_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunWeights" ADD CONSTRAINT "RunWeights_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;
