# jname's settings, each at its default. The variable in brackets overrides it; there, separate a
# list with commas. Paths start from this file's folder. Secrets go in the environment alone:
# DISCORD_TOKEN, TELEGRAM_TOKEN, TELEGRAM_WEBHOOK_SECRET and DATABASE_URL.

# Who may use /reload besides the Discord app's owner, as discord:1 or telegram:2 [JNAME_OPERATORS]
operators: []
# A rules folder to use in place of the one that ships [JNAME_RULES]
rules:
# Your names and rules, in place of custom.yaml in the rules folder [JNAME_CUSTOM_RULES]
custom_rules:
# TSV files of a name and its katakana, tried before the shipped dictionaries [JNAME_DICTIONARIES]
dictionaries: []
# Write long vowels as nōran, not nooran [JNAME_MACRONS]
macrons: false
# v writes every v as ヴ, and b as ブ; empty leaves each name its usual spelling [JNAME_V_AS]
v_as:
# Commands a minute for each person (heavy ones count for more), or 0 for no limit [JNAME_RATE_LIMIT]
rate_limit: 60
# DEBUG, INFO, WARNING or ERROR [JNAME_LOG_LEVEL]
log_level: INFO
# Serve /healthz, /metrics and Telegram's webhook on this port [PORT]
port:
# Make `jname run` serve the page on that port too, to anyone who can reach it [JNAME_WEB]
web: false
# How many proxies stand before the page, each adding to X-Forwarded-For [JNAME_WEB_PROXIES]
web_proxies: 0

# Discord's API, or a proxy for it [DISCORD_API_URL]
discord_api_url: https://discord.com/api/v10
# Discord's gateway, or a proxy for it [DISCORD_GATEWAY_URL]
discord_gateway_url: wss://gateway.discord.gg
# The number of shards over all processes [DISCORD_SHARD_COUNT]
discord_shard_count:
# This process's shards, such as [0-3, 8]; empty means all [DISCORD_SHARD_IDS]
discord_shard_ids: []

# Telegram's Bot API, or your own server, without /bot [TELEGRAM_API_URL]
telegram_api_url: https://api.telegram.org
# The public address that Telegram posts updates to; empty means polling [TELEGRAM_WEBHOOK_URL]
telegram_webhook_url:
