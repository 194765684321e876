release: fifthstreet migrate --no-input
web: daphne --bind 127.0.0.1 --port $PORT --proxy-headers --websocket-max-message-size 16384 --websocket-max-frame-size 16384 config.asgi:application
worker: celery -A config worker
beat: celery -A config beat
