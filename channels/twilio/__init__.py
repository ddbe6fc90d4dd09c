"""WhatsApp, SMS and calls, through the Twilio SDK."""
